import { Link } from "wouter";
import { useText } from "../../text/text";
import { missingText, valueText, workingText } from "./figures";
import { useLinks } from "./links";
import type { Figure } from "./types";

/** A value over its working, which opens the games behind it; or else what it still needs. */
export function FigureText({ figure }: { figure: Figure }) {
  const text = useText();
  const href = useLinks().evidence(figure);
  if (figure.value === null) return <span className="figure-missing">{missingText(text, figure)}</span>;
  const content = (
    <>
      <strong data-clearly={figure.clearly ?? undefined}>
        {figure.confidence === "low" && !figure.difference && "≈"}
        {valueText(text, figure, figure.value)}
      </strong>{" "}
      <small>{figure.clearly ? text.t(`web.report.clearly_${figure.clearly}`) : workingText(text, figure)}</small>
    </>
  );
  return href ? (
    <Link className="report-figure" href={href}>
      {content}
    </Link>
  ) : (
    <span className="report-figure">{content}</span>
  );
}
