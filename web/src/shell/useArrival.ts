import { useEffect, useLayoutEffect, useRef } from "react";

/**
 * What a browser does on loading a page: start at its top, for the eye and for the keyboard. After Back or Forward it
 * restores the scroll position itself, so a long list is found as it was left. The ref is for the page's main element.
 */
export function useArrival(path: string) {
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  const returnedTo = useRef<string>(null);

  useEffect(() => {
    const remember = () => {
      returnedTo.current = location.href;
    };
    // Capturing, to come before the router.
    addEventListener("popstate", remember, true);
    return () => removeEventListener("popstate", remember, true);
  }, []);

  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    if (returnedTo.current !== location.href) window.scrollTo(0, 0);
    shownPath.current = path;
    returnedTo.current = null;
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return main;
}
