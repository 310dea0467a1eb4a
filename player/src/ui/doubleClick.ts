// The first click of a double click often changes the page, and the second then lands on whatever has moved under the
// pointer: the next row's Delete, or a dialog's button. That second click is dropped here, for every page.

const NEAR_PIXELS = 20;
/** The usual setting of desktop systems. */
const WITHIN_MS = 500;

let lastPress: PointerEvent | undefined;
let repeated = false;
let first: { control?: Element; text?: string | null } = {};

/** Whether the latest press came so soon after the one before, and so near it, that they make a double click or tap. */
export function isRepeatedPress(): boolean {
  return repeated;
}

function notePress(press: PointerEvent): void {
  repeated =
    lastPress !== undefined &&
    press.timeStamp - lastPress.timeStamp < WITHIN_MS &&
    Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY) < NEAR_PIXELS;
  lastPress = press;
}

function screenClick(click: MouseEvent): void {
  // One from the keyboard or a script has no count.
  if (click.detail === 0 || !(click.target instanceof Element)) return;
  const control = click.target.closest('label') ?? click.target.closest('button, a, input, summary') ?? undefined;
  // Not every browser counts taps.
  const isSecond = click.detail > 1 || (repeated && lastPress?.pointerType === 'touch');
  if (!isSecond) first = { control, text: control?.textContent };
  // The same button may be clicked in quick succession, unless it now says something else, as when Stop becomes Start.
  else if (control && (control !== first.control || control.textContent !== first.text)) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener('pointerdown', notePress, true);
addEventListener('click', screenClick, true);
