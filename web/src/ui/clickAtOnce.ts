/**
 * For `onTouchEnd` around the controls of a game: clicks as the finger lifts. The browser's own
 * click comes a frame or two later, after mouse events that nothing here needs, and not at all
 * while another finger rests on the screen. A finger that has slid off still takes its tap back.
 */
export function clickAtOnce(event: TouchEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button, input[type=radio]");
  const finger = event.changedTouches[0];
  if (!control || !finger || !event.cancelable || event.defaultPrevented) return;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { clientX: x, clientY: y } = finger;
  if (x < left || x > right || y < top || y > bottom) return;
  event.preventDefault();
  control.click();
}
