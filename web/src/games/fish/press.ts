// Buttons for a race. A browser sends no click while another finger is on the screen, and one
// thumb rubs while the other picks, so these act as the finger comes down.

export interface Press {
  at: number;
  /** False for a key or a screen reader. */
  byPointer: boolean;
}

/** Shared, because the click that follows a touch can land on whatever replaced its button. */
let clickIsSpent = false;

export const onPress = (action: (press: Press) => void) => ({
  onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    clickIsSpent = true;
    action({ at: event.timeStamp, byPointer: true });
  },
  onTouchEnd(event: TouchEvent) {
    if (!event.cancelable) return;
    // Spares the page the mouse events, the move of the focus and the click that would follow.
    event.preventDefault();
    clickIsSpent = false;
  },
  onKeyDown(event: KeyboardEvent) {
    clickIsSpent = false;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
  onClick(event: MouseEvent) {
    if (!clickIsSpent) action({ at: event.timeStamp, byPointer: false });
    clickIsSpent = false;
  },
});

/** For a button that takes the place of one of those, and must not get its click. */
export const onTap = (action: () => void) => ({
  ...onPress(action),
  onPointerDown: () => (clickIsSpent = false),
  onTouchEnd: undefined,
});
