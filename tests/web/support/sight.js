// What a browser shows without scrolling.
import { expect } from "@playwright/test";

/** What is left of each screen under the browser's own bars. */
export const WINDOWS = [
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 320, height: 480 },
  { width: 667, height: 320 },
  { width: 1366, height: 650 },
];

/** Runs in the page: why each element cannot be seen whole, for those that cannot. */
function faultsOf(elements) {
  const faultOf = (element) => {
    const box = element.getBoundingClientRect();
    if (box.width < 2 || box.height < 2) return "has no size";
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let at = element; !at.matches("dialog, body");) {
      at = at.parentElement;
      if (getComputedStyle(at).overflowY !== "visible") frames.push(at.getBoundingClientRect());
    }
    const isCut = ({ left, top, right, bottom }) =>
      Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) > 1;
    if (frames.some(isCut)) return "is cut off";
    if (element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0) return "spills";
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(top) ? undefined : "is covered";
  };
  if (elements.length === 0) return ["is missing"];
  return elements.flatMap((element) => {
    const fault = faultOf(element);
    return fault ? `${element.textContent.slice(0, 40)} ${fault}` : [];
  });
}

/** Everything that each locator finds is whole in the window, and nothing covers it. */
export async function expectInSight(locators, where) {
  const faults = async () => {
    const each = (locator) =>
      locator.evaluateAll(faultsOf).then((all) => all.map((fault) => `${locator}: ${fault}`));
    return (await Promise.all(locators.map(each))).flat();
  };
  await expect.poll(faults, { message: where, intervals: [20, 100, 500] }).toEqual([]);
}
