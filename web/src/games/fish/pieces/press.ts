// Buttons for a race. A browser sends no click while another finger is on the screen, and one
// thumb rubs while the other picks, so these act as the finger comes down.

export interface Press {
  at: number;
  /** False for a key or a screen reader. */
  byPointer: boolean;
  /** The pointer's landing, to follow it from. */
  down?: PointerEvent;
}

/** Shared, because the click that follows a touch can land on whatever replaced its button. */
let clickIsSpent = false;

export const onPress = (action: (press: Press) => void) => ({
  onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    clickIsSpent = true;
    action({ at: event.timeStamp, byPointer: true, down: event });
  },
  onTouchEnd(event: TouchEvent) {
    if (!event.cancelable) return;
    // Spares the page the mouse events, the move of the focus and the click that would follow.
    event.preventDefault();
    clickIsSpent = false;
  },
  onKeyDown() {
    clickIsSpent = false;
  },
  onClick(event: MouseEvent) {
    if (!clickIsSpent) action({ at: event.timeStamp, byPointer: false });
    clickIsSpent = false;
  },
});
