import type { ReactNode } from "react";
import { useText } from "../../text/text";
import { Button, IconButton } from "../../ui/Button";
import type { Navigation } from "./useNavigation";

export function Controls({
  navigation,
  lastPly,
  children,
}: {
  navigation: Navigation;
  lastPly: number;
  children: ReactNode;
}) {
  const { t } = useText();
  const { cursor, goTo, step, toNextMoment } = navigation;
  const { branch } = cursor;
  const atStart = cursor.ply === 0 && !branch;
  const atEnd = branch ? branch.step === branch.moves.length : cursor.ply === lastPly;
  return (
    <div className="review-controls">
      <IconButton data-end icon="first" label={t("web.review.first")} aria-disabled={atStart} onClick={() => goTo(0)} />
      <IconButton
        data-main
        icon="previous"
        label={t("web.review.previous")}
        aria-disabled={atStart}
        onClick={() => step(-1)}
      />
      <IconButton data-main icon="next" label={t("web.review.next")} aria-disabled={atEnd} onClick={() => step(1)} />
      <IconButton
        data-end
        icon="last"
        label={t("web.review.last")}
        aria-disabled={atEnd}
        onClick={() => goTo(lastPly)}
      />
      {branch ? (
        <Button tone="primary" icon="retry" title={t("web.review.leave_line")} onClick={() => goTo(cursor.ply)}>
          <span>{t("web.review.leave_line")}</span>
        </Button>
      ) : (
        <Button icon="flag" title={t("web.review.next_moment")} disabled={!toNextMoment} onClick={toNextMoment}>
          <span>{t("web.review.next_moment")}</span>
        </Button>
      )}
      <IconButton icon="flip" label={t("web.review.flip")} onClick={navigation.flip} />
      {children}
    </div>
  );
}
