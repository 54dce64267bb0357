import { useText } from "../../../text/text";
import { Notice } from "../../../ui/Notice";
import { useAccess } from "./useAccess";

/** For the top of Settings, since the section on access is some screens down. */
export function ExposureNotice() {
  const { t } = useText();
  return useAccess().data?.exposed ? <Notice>{t("web.access.exposed")}</Notice> : null;
}
