import { useLayoutEffect, useState } from "preact/hooks";
import { getLesson, getLessonTitles } from "../../api/lessons";
import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { showStakesAs } from "../../parts/format";
import { Notice } from "../../parts/Notice";
import { Link, navigate, useTitle } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { Closing, Opening } from "./Cards";
import { differences } from "./differences";
import { LessonTable } from "./LessonTable";
import type { Origin } from "./origin";

/** A step of null is before the first, where a table's own rules are told. */
interface Place {
  number: number;
  step: number | null;
}

const START: Place = { number: 0, step: null };

/** The place is kept with the browser's history, so a reload or Back finds it again. */
function usePlace(): [Place, (place: Place) => void] {
  const [place, setPlace] = useState<Place>(history.state?.lesson ?? START);
  useLayoutEffect(() => history.replaceState({ lesson: place }, ""), [place]);
  return [place, setPlace];
}

/** A game's lessons, one after another. */
export function Course({ game, origin }: { game: GameInfo; origin: Origin }) {
  const [{ number, step }, setPlace] = usePlace();
  const { name, stakes, back } = origin;
  const { value, problem } = useFetched(async () => {
    const enrolment = { game: game.name, number, name, stakes };
    const titles = (await getLessonTitles())[game.name];
    if (!titles) throw new Error(`${game.title} has no lesson yet.`);
    return { enrolment, titles, lesson: await getLesson(enrolment) };
  }, [number, stakes]);
  showStakesAs(stakes);
  useTitle(`${origin.awaited ? "Your turn! " : ""}Learn ${game.title}`);

  const client = clients[game.name];
  if (problem || !client) {
    return (
      <Notice title="No lesson" wayHome={!back}>
        <p>{problem ?? "Game Night may have been updated. Reload the page."}</p>
        {back && (
          <Link to={back.path} class="button primary">
            {back.label}
          </Link>
        )}
      </Notice>
    );
  }
  if (value?.enrolment.number !== number) return <div class="page felt" />;

  const { enrolment, titles, lesson } = value;
  const changed = differences(game, origin.rules);
  const skip = () => navigate(back?.path ?? "/");
  const begin = (number: number) => setPlace({ number, step: 0 });
  const card = { game, titles, number, changed, onBegin: begin };
  return (
    <main class="frame felt lesson-frame">
      <div role="alert">
        {origin.awaited && back && (
          <Link to={back.path} class="lesson-call brass">
            It is your turn in the real game. <u>Go back</u>
          </Link>
        )}
      </div>
      {step === null && (changed.length > 0 || titles.length > 1) ? (
        <Opening {...card} onSkip={skip} />
      ) : (step ?? 0) >= lesson.steps.length ? (
        <Closing {...card} recap={lesson.recap} origin={origin} onAgain={() => setPlace(START)} />
      ) : (
        <LessonTable
          key={number}
          client={client}
          enrolment={enrolment}
          lesson={lesson}
          title={`${game.title}: ${titles[number]}`}
          changed={changed}
          at={step ?? 0}
          onStep={(step) => setPlace({ number, step })}
          onSkip={skip}
        />
      )}
    </main>
  );
}
