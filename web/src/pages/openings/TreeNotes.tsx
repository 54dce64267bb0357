import { useState } from "react";
import { Link } from "wouter";
import type { Scope } from "../../scope/scope";
import { useText } from "../../text/text";
import { trapName } from "../../text/traps";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LabelBadge } from "../../ui/marks";
import { goesOnFrom, moveIn } from "./lines";
import { useRepeatedErrors } from "./queries";
import type { OpeningError, Tree } from "./types";
import { drillUrl, trapUrl, treeUrl } from "./urls";

const ERRORS_SEARCHED = 100;

interface Props {
  tree: Tree;
  scope: Scope;
}

function ErrorHere({ tree, scope, error, times }: Props & { error: OpeningError; times: number }) {
  const text = useText();
  const { t } = text;
  const [told, setTold] = useState(false);
  const chances = { before: text.chances(error.win_before), after: text.chances(error.win_after) };
  return (
    <div className="tree-note" data-label={error.label}>
      <LabelBadge label={error.label} />
      <p aria-live="polite">
        {t("web.openings.error_here", { move: moveIn(text, tree.fen, error.move), times, ...chances })}{" "}
        {told && tree.best && <strong>{t("web.openings.best", { move: moveIn(text, tree.fen, tree.best) })}</strong>}
      </p>
      <div className="row">
        {tree.player && (
          <LinkButton tone="primary" href={drillUrl(error.drill, scope)}>
            {t("web.openings.drill")}
          </LinkButton>
        )}
        {tree.best && (
          <Button aria-pressed={told} onClick={() => setTold(!told)}>
            {t("web.openings.show_best")}
          </Button>
        )}
      </div>
    </div>
  );
}

function ErrorAhead({ tree, scope }: Props) {
  const text = useText();
  const errors = useRepeatedErrors({ ...scope, color: tree.color, limit: ERRORS_SEARCHED }).data?.items;
  const error = errors?.find(({ color, line }) => color === tree.color && goesOnFrom(line, tree.fen));
  if (!error) return null;
  return (
    <div className="tree-note" data-label={error.label}>
      <LabelBadge label={error.label} />
      <p>
        {text.t("web.openings.error_ahead")}{" "}
        <Link href={treeUrl(scope, error.color, error.line)}>
          {text.t("web.openings.move_times", { move: moveIn(text, error.fen, error.move), times: error.times })}
        </Link>
      </p>
    </div>
  );
}

/** What goes wrong in this position, or else further down the line; and the trap that is set in it. */
export function TreeNotes({ tree, scope }: Props) {
  const text = useText();
  const faulty = tree.moves.find(({ error }) => error);
  return (
    <>
      {faulty?.error && (
        <ErrorHere key={tree.fen} tree={tree} scope={scope} error={faulty.error} times={faulty.games} />
      )}
      {!(faulty && faulty.games > 1) && <ErrorAhead tree={tree} scope={scope} />}
      {tree.trap && (
        <div className="tree-note">
          <Icon name="warning" />
          <p>
            {text.t("web.traps.set_here", { victim: tree.trap.victim })}{" "}
            <Link href={trapUrl(tree.trap.id, { ...scope, color: undefined })}>{trapName(text, tree.trap.id)}</Link>
          </p>
        </div>
      )}
    </>
  );
}
