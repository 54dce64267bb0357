import { expect, it } from "vitest";
import { ownName, pickLanguage } from "./language";

it.each([
  ["", ["ja", "de-CH", "en"], { language: "de", locale: "de-CH" }],
  ["", ["ja"], { language: "en", locale: "en" }],
  ["en", ["de-DE", "en-GB"], { language: "en", locale: "en-GB" }],
  ["xx", ["de"], { language: "de", locale: "de" }],
])("chooses for %j in a browser that wants %j", (chosen, tags, picked) => {
  expect(pickLanguage(["en", "de"], chosen, tags)).toEqual(picked);
});

it("names a language in itself", () => {
  expect(["de", "fr", "ru"].map(ownName)).toEqual(["Deutsch", "Français", "Русский"]);
});
