import { useRef, useState } from "preact/hooks";
import { type Enrolment, getLessonLookup, getRefusal } from "../../api/lessons";
import type { Action, Lesson, LessonStep, Scene } from "../../api/types";
import type { GameClient } from "../../games/screen";
import { spoken } from "../../parts/cards";
import { InFront } from "../../parts/InFront";
import { SheetTable } from "../../parts/SheetTable";
import { SpokenStory } from "../../session/Story";
import { NOT_YET, READ_ON, sameMove } from "./answers";
import type { Difference } from "./differences";
import { Note, type Words } from "./Note";
import { Pointer } from "./Pointer";
import { forgetLastLesson, snapshotOf } from "./snapshot";
import { nextTap } from "./things";
import { usePlayback } from "./usePlayback";
import { useWrongTaps } from "./useWrongTaps";

interface Props {
  client: GameClient<unknown>;
  enrolment: Enrolment;
  lesson: Lesson;
  title: string;
  changed: Difference[];
  /** Which step, from 0. */
  at: number;
  onStep: (step: number) => void;
  onSkip: () => void;
}

/** One lesson under way: its words, and the game's own screen, which takes only the move asked for. */
export function LessonTable(props: Props) {
  const { client, enrolment, lesson, title, changed, at, onStep, onSkip } = props;
  const { steps, scenes, names, seat } = lesson;
  useState(() => at === 0 && forgetLastLesson());
  const root = useRef<HTMLDivElement>(null);
  const playback = usePlayback(lesson, at);
  const { ready } = playback;
  const step = steps[at] as LessonStep;
  const scene = scenes[playback.scene] as Scene;
  const wrong = useWrongTaps(step, ready, (move) => getRefusal(enrolment, step.scene, move));
  // A fresh screen forgets whatever was picked for a wrong move.
  const [tries, setTries] = useState(0);

  const inResult = step.in_result && playback.scene === step.scene;
  const closesResult = step.in_result && !steps[at + 1]?.in_result;
  const reading = !step.move && !closesResult && !playback.moving;
  // A screen that is waited for says when its result has been closed.
  const table = { ...snapshotOf(enrolment, lesson, scene), waiting_for: inResult ? [seat] : [] };

  async function play(move: string, then?: string) {
    if (!ready) return false;
    const asked = step.move !== null && sameMove(move, step.move);
    if (asked && (then ?? null) === step.then) {
      onStep(at + 1);
      return true;
    }
    wrong.answerMove(asked ? undefined : move);
    setTries(tries + 1);
    return false;
  }

  async function act({ type }: Action) {
    if (type !== "ready") {
      wrong.say("Save that for a real game.");
      return false;
    }
    const after = steps.findIndex((each, place) => place > at && !each.in_result);
    onStep(after < 0 ? steps.length : after);
    return true;
  }

  function target(within: HTMLElement) {
    if (step.move) return nextTap(within, step.taps);
    return within.querySelector<HTMLElement>(reading ? ".lesson-next" : "dialog footer .primary");
  }

  function words(): Words {
    if (playback.watching) {
      const news = lesson.story.slice(scenes[playback.scene - 1]?.told, scene.told);
      return { say: news.slice(0, 2).join(" "), do: "", tone: "story" };
    }
    if (playback.moving) return { ...teaching(steps[at - 1] ?? step, changed), tone: "past" };
    if (!wrong.answer) return teaching(step, changed);
    // With no move to make, the words are all that the step has, so they stay.
    if (!step.move) return { ...teaching(step, changed), do: READ_ON, tone: "answer" };
    return { say: wrong.answer.text, do: step.do, tone: "answer" };
  }

  const said = words();
  const note = (
    <Note title={title} step={at + 1} steps={steps.length} words={said} onSkip={onSkip}>
      {reading && (
        <button
          type="button"
          class="button primary large lesson-next"
          onClick={() => ready && onStep(at + 1)}
        >
          Next
        </button>
      )}
    </Note>
  );
  const heard = (
    <div class="visually-hidden" role="status">
      {ready && (
        <p key={`${at} ${wrong.answer?.count}`}>
          {spoken([said.say, said.aside, said.do].filter(Boolean).join(" "))}
        </p>
      )}
    </div>
  );
  return (
    <div ref={root} class="lesson" data-reading={reading} data-step={at} data-ready={ready}>
      {inResult ? <InFront>{note}</InFront> : note}
      {/* An open dialog silences everything outside it. */}
      <InFront>{heard}</InFront>
      <div class="play">
        <div
          class="stage"
          onClickCapture={wrong.screen}
          onBeforeInputCapture={(event) => {
            event.preventDefault();
            wrong.say(NOT_YET);
          }}
        >
          <client.Screen
            key={tries}
            table={table}
            seat={seat}
            view={scene.view}
            moves={scene.legal_moves}
            names={names}
            play={play}
            playFor={(_, move) => play(move)}
            busy={!ready}
            act={act}
            playsForBot={false}
            lookUp={(name) => getLessonLookup(enrolment, playback.scene, name)}
            sheet={<SheetTable sheet={scene.sheet} />}
            curtain={null}
            hide={undefined}
          />
        </div>
      </div>
      {ready && <Pointer key={at} root={root} target={target} look={step.look} />}
      <SpokenStory lines={table.story} />
    </div>
  );
}

function teaching(step: LessonStep, changed: Difference[]): Words {
  const here = changed.filter(({ key }) => step.about.includes(key));
  const aside = here.map(({ title, table }) => `${title}: ${table}.`).join(" ");
  return {
    say: step.say,
    do: step.do,
    aside: aside && `Your table differs. ${aside}`,
    tone: "teaching",
  };
}
