import type { GameInfo, Section } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { Loaded } from "../parts/Loaded";
import { Sections } from "../parts/Sections";
import { useFetched } from "../parts/useFetched";
import { onlyPad } from "./houseRules";
import { LessonOffer } from "./LessonLinks";

interface Props {
  game: GameInfo;
  load: () => Promise<Section[]>;
  onClose: () => void;
}

export function RulesDialog({ game, load, onClose }: Props) {
  const fetched = useFetched(load, []);
  return (
    <Dialog
      title={onlyPad(game) ? "How it is scored" : `How to play ${game.title}`}
      onClose={onClose}
    >
      <LessonOffer game={game} />
      <Loaded from={fetched}>{(sections) => <Sections sections={sections} />}</Loaded>
    </Dialog>
  );
}
