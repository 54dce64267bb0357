import { useEffect } from "react";
import { useText } from "../text/text";

/** Registers the service worker, whose address carries the words of its one page. Plain HTTP allows none. */
export function useServiceWorker(): void {
  const { t, language } = useText();
  const words = new URLSearchParams({
    language,
    title: t("web.offline.title"),
    body: t("web.offline.body"),
    action: t("web.action.try_again"),
  }).toString();
  useEffect(() => {
    // The app works the same without it.
    navigator.serviceWorker?.register(new URL(`service-worker.js?${words}`, document.baseURI)).catch(() => {});
  }, [words]);
}
