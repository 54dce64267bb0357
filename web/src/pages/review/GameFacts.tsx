import type { ReactNode } from "react";
import type { Color, Review } from "../../api/types";
import { facts, gameSpeed, openingName, resultFigures, sideName } from "../../text/games";
import { useText } from "../../text/text";

interface StripProps {
  review: Review;
  color: Color;
  ply: number;
  material: ReactNode;
}

export function PlayerStrip({ review, color, ply, material }: StripProps) {
  const text = useText();
  const own = review.moves.filter((move) => move.color === color);
  const clock = (own.filter((move) => move.ply <= ply).at(-1) ?? own[0])?.clock;
  const accuracy = review.accuracy[color];
  return (
    <>
      <strong className="truncated">{sideName(text, review, color)}</strong>
      <span className="soft">{review[`${color}_rating`]}</span>
      {material}
      <span className="strip-accuracy soft small">
        {accuracy !== null && text.t("web.review.accuracy_of", { accuracy: text.accuracy(accuracy) })}
      </span>
      {clock != null && <span className="strip-clock">{text.clock(clock)}</span>}
    </>
  );
}

export function Heading({ review }: { review: Review }) {
  const text = useText();
  const opening = openingName(text, review);
  return (
    <div className="review-heading">
      <h1 title={opening ?? undefined}>{opening ?? text.t("web.review.title")}</h1>
      <p className="soft small">
        {facts(
          review.opening?.eco,
          review.result !== "*" && resultFigures(review),
          gameSpeed(text, review),
          review.date && text.date(review.date),
          review.site ? text.t(`site.${review.site}`) : review.event,
        )}
      </p>
    </div>
  );
}
