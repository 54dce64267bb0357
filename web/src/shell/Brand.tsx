import { useText } from "../text/text";

export function Brand() {
  const { t } = useText();
  return (
    <span className="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fillRule="evenodd" d="M0 0h24v24H0zM3 9l6-6v4h11v13h-9v-4h5v-5H9v4z" />
      </svg>
      <span>{t("web.app.name")}</span>
    </span>
  );
}
