/** Puts a choice beside the cell or card that it is about. */
const GAP = 6;

/** It never covers its anchor, so a second tap there chooses nothing. Rows are added on the far side. */
export function placeBeside(picker: HTMLElement, anchor: Element, frame: Element): void {
  const [spot, room] = [anchor.getBoundingClientRect(), frame.getBoundingClientRect()];
  const isBelow = spot.top + spot.height / 2 < room.top + room.height / 2;
  picker.classList.toggle('above', !isBelow);
  const { style } = picker;
  style.top = isBelow ? `${spot.bottom - room.top + GAP}px` : '';
  style.bottom = isBelow ? '' : `${room.bottom - spot.top + GAP}px`;
  style.left = '0';
  const left = spot.left + spot.width / 2 - room.left - picker.offsetWidth / 2;
  style.left = `${Math.max(0, Math.min(left, room.width - picker.offsetWidth))}px`;
}
