import { useQuery } from "@tanstack/react-query";
import { api, send } from "../api/client";
import { useText } from "../text/text";

const FRESH_MS = 60_000;

/** Whether a model is set up, and whether its text is offered in the page's language. */
export function useModel() {
  const query = { lang: useText().language };
  const { data } = useQuery({
    queryKey: ["model", query],
    queryFn: () => send(api.GET("/model", { params: { query } })),
    staleTime: FRESH_MS,
  });
  return { isSetUp: data?.set_up ?? false, isOffered: data?.offered ?? false };
}
