import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { IntlProvider } from "react-intl";
import { ENGLISH, LANGUAGES, loadCatalogue } from "../text/catalogue";
import { pickLanguage } from "../text/language";
import { usePreferences } from "./preferences";

const FALLBACK = { locale: "en", messages: ENGLISH };

/** Gives the app its language. A catalogue other than English is fetched when it is first wanted. */
export function Translated({ children }: { children: ReactNode }) {
  const { language, locale } = pickLanguage(LANGUAGES, usePreferences().language, navigator.languages);
  const { data, isError } = useQuery({
    queryKey: ["catalogue", locale],
    queryFn: async () => ({ locale, messages: await loadCatalogue(language) }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const shown = isError ? FALLBACK : data;

  useEffect(() => {
    if (shown) document.documentElement.lang = shown.locale;
  }, [shown]);

  return (
    shown && (
      <IntlProvider {...shown} onError={console.error}>
        {children}
      </IntlProvider>
    )
  );
}
