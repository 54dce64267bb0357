import { useText } from "../../text/text";
import { IconButton } from "../../ui/Button";
import { PAGE_SIZE } from "./view";

export function Pager({ page, total, onPage }: { page: number; total: number; onPage: (page: number) => void }) {
  const { t } = useText();
  const pages = Math.ceil(total / PAGE_SIZE);
  if (pages <= 1) return null;
  const step = (icon: "first" | "previous" | "next" | "last", target: number) => {
    const possible = target !== page && target >= 1 && target <= pages;
    return (
      <IconButton
        icon={icon}
        label={t(`web.pager.${icon}`)}
        aria-disabled={!possible}
        onClick={() => possible && onPage(target)}
      />
    );
  };
  return (
    <nav className="pager" aria-label={t("web.pager.title")}>
      {step("first", 1)}
      {step("previous", page - 1)}
      <span>{t("web.pager.page", { page, pages })}</span>
      {step("next", page + 1)}
      {step("last", pages)}
    </nav>
  );
}
