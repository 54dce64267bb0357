import { useLayoutEffect, useRef } from "react";

/**
 * A ref for a positioned, scrolling box. Centres its `aria-current` item whenever another becomes current.
 * Unlike `scrollIntoView` it never moves the page, so the board stays where it is.
 */
export function useCurrentInView<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const centred = useRef<Element>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const item = box?.querySelector<HTMLElement>('[aria-current="true"]') ?? null;
    if (box && item && item !== centred.current) {
      box.scrollTo({
        top: item.offsetTop - (box.clientHeight - item.offsetHeight) / 2,
        left: item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2,
      });
    }
    centred.current = item;
  });
  return ref;
}
