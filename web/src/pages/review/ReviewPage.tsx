import "./review.css";
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { isNotFound } from "../../api/client";
import { useReview } from "../../api/queries";
import type { Review, Scheme } from "../../api/types";
import { oneOf, positiveInteger, reviewUrl } from "../../shell/urls";
import { useQueryParams } from "../../shell/useQueryParams";
import { useTitle } from "../../shell/useTitle";
import { gameTitle } from "../../text/games";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { Empty, Failed, Loading } from "../../ui/states";
import { useSettled } from "../../ui/useSettled";
import { Retry } from "./Retry";
import { ReviewStage } from "./ReviewStage";
import { SCHEMES } from "./Summary";
import { useAnalysisRequest } from "./useAnalysisRequest";
import { useNavigation } from "./useNavigation";

interface Address {
  ply?: number;
  scheme?: Scheme;
  player?: string;
}

function LoadedReview({ review, address }: { review: Review; address: Address }) {
  useTitle(gameTitle(useText(), review));
  const [, navigate] = useLocation();
  const navigation = useNavigation(review, address.ply ?? 0);
  const analysis = useAnalysisRequest(review);
  const [retried, setRetried] = useState<string>();

  const readdress = (change: Address) => navigate(reviewUrl(review.id, { ...address, ...change }), { replace: true });

  // Not on every step: browsers limit how often an address may change, and an arrow key can be held down.
  const settledPly = useSettled(navigation.cursor.ply);
  const recordPly = useEffectEvent((ply: number) => readdress({ ply }));
  useEffect(() => recordPly(settledPly), [settledPly]);

  if (retried) return <Retry puzzle={retried} onBack={() => setRetried(undefined)} />;
  return (
    <ReviewStage
      review={review}
      navigation={navigation}
      analysis={analysis}
      onRetry={setRetried}
      onScheme={(scheme) => readdress({ scheme: scheme === "standard" ? undefined : scheme })}
    />
  );
}

export function ReviewPage({ id }: { id: string }) {
  const { t } = useText();
  const params = useQueryParams();
  const query = { scheme: oneOf(SCHEMES, params.get("scheme")), player: params.get("player") ?? undefined };
  const { data: review, error, refetch } = useReview(id, query);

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
  return <LoadedReview review={review} address={{ ply: positiveInteger(params.get("ply")), ...query }} />;
}
