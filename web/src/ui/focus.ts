/** A ref for the control that carries on after the focused one has gone. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
