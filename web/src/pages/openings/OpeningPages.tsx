import "./cards.css";
import "./openings.css";
import "./tables.css";
import { Redirect, Route, Switch } from "wouter";
import { DrillPage } from "./DrillPage";
import { ErrorsPage } from "./ErrorsPage";
import { LessonPage } from "./lessons/LessonPage";
import { LessonsPage } from "./lessons/LessonsPage";
import { TablePage } from "./TablePage";
import { TrapPage } from "./TrapPage";
import { TrapsPage } from "./TrapsPage";
import { TreePage } from "./TreePage";

export default function OpeningPages() {
  return (
    <Switch>
      <Route path="/openings" component={TreePage} />
      <Route path="/openings/errors" component={ErrorsPage} />
      <Route path="/openings/lessons" component={LessonsPage} />
      <Route path="/openings/lessons/:id">{({ id }) => <LessonPage key={id} id={decodeURIComponent(id)} />}</Route>
      <Route path="/openings/table" component={TablePage} />
      <Route path="/openings/traps" component={TrapsPage} />
      <Route path="/openings/traps/:id">{({ id }) => <TrapPage id={decodeURIComponent(id)} />}</Route>
      <Route path="/openings/traps/:id/drill">
        {({ id }) => <DrillPage id={`${decodeURIComponent(id)}-defend`} />}
      </Route>
      <Route path="/openings/drill/:id">{({ id }) => <DrillPage id={decodeURIComponent(id)} />}</Route>
      <Redirect to="/openings" replace />
    </Switch>
  );
}
