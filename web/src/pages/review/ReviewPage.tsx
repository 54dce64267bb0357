import "./review.css";
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { isNotFound } from "../../api/client";
import { useReview } from "../../api/queries";
import type { Review, Scheme } from "../../api/types";
import { usePreferences } from "../../shell/preferences";
import { oneOf, positiveInteger, reviewUrl } from "../../shell/urls";
import { useQueryParams } from "../../shell/useQueryParams";
import { useTitle } from "../../shell/useTitle";
import { gameTitle } from "../../text/games";
import { SCHEMES } from "../../text/schemes";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { Empty, Failed, Loading } from "../../ui/states";
import { useSettled } from "../../ui/useSettled";
import { Retry } from "./Retry";
import { ReviewStage } from "./ReviewStage";
import { useAnalysisRequest } from "./useAnalysisRequest";
import { useNavigation } from "./useNavigation";

interface Address {
  ply?: number;
  scheme?: Scheme;
  player?: string;
  /** The filter of the key moments. */
  sides?: "both";
  errors?: "undecided";
}

function LoadedReview({ review, address }: { review: Review; address: Address }) {
  useTitle(gameTitle(useText(), review));
  const [, navigate] = useLocation();
  const navigation = useNavigation(review, {
    ply: address.ply ?? 0,
    filter: { withOpponent: address.sides === "both", undecided: address.errors === "undecided" },
  });
  const analysis = useAnalysisRequest(review);
  const [retried, setRetried] = useState<string>();

  const readdress = (change: Address) => navigate(reviewUrl(review.id, { ...address, ...change }), { replace: true });

  // Not on every step: browsers limit how often an address may change, and an arrow key can be held down.
  const settledPly = useSettled(navigation.cursor.ply);
  const record = useEffectEvent(readdress);
  const sides = navigation.filter.withOpponent ? "both" : undefined;
  const errors = navigation.filter.undecided ? "undecided" : undefined;
  useEffect(() => record({ ply: settledPly, sides, errors }), [settledPly, sides, errors]);

  if (retried) return <Retry puzzle={retried} onBack={() => setRetried(undefined)} />;
  return (
    <ReviewStage
      review={review}
      navigation={navigation}
      analysis={analysis}
      onRetry={setRetried}
      onScheme={(scheme) => readdress({ scheme })}
    />
  );
}

export function ReviewPage({ id }: { id: string }) {
  const { t } = useText();
  const params = useQueryParams();
  const address: Address = {
    ply: positiveInteger(params.get("ply")),
    scheme: oneOf(SCHEMES, params.get("scheme")),
    player: params.get("player") ?? undefined,
    sides: oneOf(["both"], params.get("sides")),
    errors: oneOf(["undecided"], params.get("errors")),
  };
  const preferred = oneOf(SCHEMES, usePreferences().scheme);
  const {
    data: review,
    error,
    refetch,
  } = useReview(id, { scheme: address.scheme ?? preferred, player: address.player });

  if (isNotFound(error)) {
    return (
      <Empty title={t("web.review.gone_title")} body={t("web.review.gone_body")}>
        <LinkButton tone="primary" href="/games">
          {t("web.action.all_games")}
        </LinkButton>
      </Empty>
    );
  }
  if (!review) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  return <LoadedReview review={review} address={address} />;
}
