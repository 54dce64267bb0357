import { useMemo } from "react";
import { useSearch } from "wouter/use-browser-location";

/** The address's query. wouter's own hook decodes it twice, which garbles a search for "100%25". */
export function useQueryParams(): URLSearchParams {
  const search = useSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}
