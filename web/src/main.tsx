import "@fontsource-variable/ibm-plex-sans/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/controls.css";
import "./ui/marks.css";
import "./ui/states.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { IntlProvider } from "react-intl";
import { Router } from "wouter";
import { queryClient } from "./api/queries";
import { App } from "./shell/App";
import { followTheme } from "./shell/preferences";
import { catalogue, LOCALE } from "./text/catalogue";

// A British browser gets British dates with the English catalogue.
const locale = navigator.languages.find((tag) => new RegExp(`^${LOCALE}-[A-Z]{2}$`).test(tag)) ?? LOCALE;
const base = new URL(document.baseURI).pathname.replace(/\/$/, "");

followTheme();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <IntlProvider locale={locale} messages={catalogue}>
      <QueryClientProvider client={queryClient}>
        <Router base={base}>
          <App />
        </Router>
      </QueryClientProvider>
    </IntlProvider>
  </StrictMode>,
);
