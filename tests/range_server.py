"""An HTTP server with range requests, on loopback, for the directory named by its first argument.

It prints its port, and then the body size in bytes of each successful GET response. A query such as
`fault=drop&first=2&count=1` makes `count` requests for that URL fail, from the 0-based index `first`.
"""

import re
import sys
from collections import Counter
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

request_counts = Counter()


class RangeRequestHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_file_headers()

    def do_GET(self):
        body = self.send_file_headers()
        if body is not None:
            byte_count = self.wfile.write(body)
            print(byte_count, flush=True)

    def send_file_headers(self):
        """Send the status and headers, and return the body; None if there is none to send."""
        relative_path, _, query = self.path[1:].partition("?")
        fault = self.select_fault(dict(parse_qsl(query)))
        if fault == "unavailable":
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        if fault in ("drop", "unavailable"):
            return None
        path = Path(sys.argv[1], relative_path)
        if not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        content = path.read_bytes()
        range_match = re.match(r"bytes=(\d+)-(\d+)", self.headers["Range"] or "")
        if range_match:
            start = int(range_match[1])
            body = content[start : int(range_match[2]) + 1]
            self.send_response(HTTPStatus.PARTIAL_CONTENT)
            self.send_header("Content-Range", f"bytes {start}-{start + len(body) - 1}/{len(content)}")
        else:
            body = content
            self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body[: len(body) // 2] if fault == "truncate" else body

    def select_fault(self, parameters):
        """Count this request, and return the name of its fault, if any."""
        fault_index = request_counts[self.path] - int(parameters.get("first", 0))
        request_counts[self.path] += 1
        return parameters["fault"] if 0 <= fault_index < int(parameters.get("count", 0)) else None

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", 0), RangeRequestHandler)
    print(server.server_port, flush=True)
    server.serve_forever()
