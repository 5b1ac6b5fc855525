"use strict";
// DOM and formatting utilities. The scripts are concatenated, with this one first, and share one scope.

function getElement(id) {
  return document.getElementById(id);
}

/** Strings in `children` become text nodes, so names from input files are never parsed as HTML. */
function createElement(tagName, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tagName), properties);
  element.append(...children);
  return element;
}

function formatNumber(value) {
  return value.toLocaleString("en");
}

function clamp(value, min, max) {
  return Math.min(Math.max(value, min), max);
}
