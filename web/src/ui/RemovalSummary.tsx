import type { UseQueryResult } from "@tanstack/react-query";
import type { Removal } from "../api/types";
import { useText } from "../text/text";
import { ErrorNotice } from "./Notice";
import { Busy } from "./states";

/** Says what a removal would take with it. */
export function RemovalSummary({ preview }: { preview: UseQueryResult<Removal> }) {
  const { t } = useText();
  if (preview.data) return <p>{t("web.removal.summary", preview.data)}</p>;
  return preview.error ? <ErrorNotice error={preview.error} /> : <Busy>{t("web.state.loading")}</Busy>;
}
