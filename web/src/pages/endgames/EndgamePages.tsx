import "./endgames.css";
import { useQueryParams } from "../../shell/useQueryParams";
import { useTitle } from "../../shell/useTitle";
import { useText } from "../../text/text";
import { ExercisePage, StartPage } from "./ExercisePage";
import { SkillPage } from "./SkillPage";
import { START } from "./urls";

export default function EndgamePages({ id }: { id?: string }) {
  useTitle(useText().t("web.nav.endgames"));
  const player = useQueryParams().get("player") ?? undefined;
  if (id === undefined) return <SkillPage player={player} />;
  return id === START ? <StartPage player={player} /> : <ExercisePage id={id} player={player} />;
}
