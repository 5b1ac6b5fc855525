// The gallery: paginated thumbnails of one kind of box, in the order of the active tab.

const GALLERY_PAGE_SIZE = 48;
const THUMBNAIL_SIZE = 160;

const compareByAscendingScore = (first, second) => scores[first] - scores[second];
const compareByDescendingScore = (first, second) => scores[second] - scores[first];
const compareByDescendingArea = (first, second) => getBoxArea(second) - getBoxArea(first);

const LOWEST_SCORES_TAB = { title: "Lowest scores", boxKind: BoxKind.DETECTION, compare: compareByAscendingScore };
const DETECTION_TABS = [
  LOWEST_SCORES_TAB,
  { title: "Highest scores", boxKind: BoxKind.DETECTION, compare: compareByDescendingScore },
];
const EVALUATION_TABS = [
  { title: "False negatives", boxKind: BoxKind.GROUND_TRUTH, compare: compareByDescendingArea },
  { title: "False positives", boxKind: BoxKind.FALSE_POSITIVE, compare: compareByDescendingScore },
  LOWEST_SCORES_TAB,
];

class Gallery {
  /** The boxes of the active tab that pass the filters, in display order. */
  boxIndices = [];
  #container = getElement("gallery");
  #sortedIndicesByTab = new Map();
  #tabs;
  #activeTab;
  #onItemClick;

  /** `onItemClick` receives the box index of a clicked thumbnail. */
  constructor(tabs, onItemClick) {
    this.#tabs = tabs;
    this.#activeTab = tabs[0];
    this.#onItemClick = onItemClick;
    for (const tab of tabs) {
      const onclick = () => {
        this.#activeTab = tab;
        this.rebuildItems();
      };
      getElement("gallery-tabs").append(createElement("button", { onclick }, tab.title));
    }
    getElement("show-more").onclick = () => {
      const firstNewIndex = this.#container.children.length;
      this.#appendPage();
      this.#container.children[firstNewIndex].focus();
    };
  }

  rebuildItems() {
    this.boxIndices = this.#getSortedIndices(this.#activeTab).filter(passesFilters);
    for (const [tabIndex, button] of [...getElement("gallery-tabs").children].entries()) {
      button.ariaPressed = String(this.#tabs[tabIndex] === this.#activeTab);
    }
    this.#container.replaceChildren();
    getElement("gallery-empty-message").hidden = this.boxIndices.length > 0;
    this.#appendPage();
  }

  highlightBox(boxIndex) {
    for (const [itemIndex, button] of [...this.#container.children].entries()) {
      button.ariaCurrent = String(this.boxIndices[itemIndex] === boxIndex);
    }
  }

  /** Append pages until the item exists, and scroll it into view. */
  scrollToItem(itemIndex) {
    while (itemIndex >= this.#container.children.length) this.#appendPage();
    this.#container.children[itemIndex].scrollIntoView({ block: "nearest" });
  }

  #getSortedIndices(tab) {
    if (!this.#sortedIndicesByTab.has(tab)) {
      const boxIndices = [...boxKinds.keys()].filter((boxIndex) => boxKinds[boxIndex] === tab.boxKind);
      this.#sortedIndicesByTab.set(tab, boxIndices.sort(tab.compare));
    }
    return this.#sortedIndicesByTab.get(tab);
  }

  #appendPage() {
    const start = this.#container.children.length;
    const end = start + GALLERY_PAGE_SIZE;
    for (const boxIndex of this.boxIndices.slice(start, end)) this.#container.append(this.#createItem(boxIndex));
    getElement("show-more").hidden = end >= this.boxIndices.length;
  }

  #createItem(boxIndex) {
    const canvas = createElement("canvas", { width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE });
    drawThumbnail(canvas, boxIndex);
    const nameText = createElement("span", {}, getClassName(boxIndex));
    const scoreText = createElement("span", { className: "muted" }, formatScore(boxIndex));
    const caption = createElement("p", {}, nameText, scoreText);
    return createElement("button", { onclick: () => this.#onItemClick(boxIndex) }, canvas, caption);
  }
}
