/** What the table asks before it plays a card. */

import { Fan } from "../../parts/Card";
import { cardText } from "../../parts/cards";
import { Dialog } from "../../parts/Dialog";
import { useFetched } from "../../parts/useFetched";
import { type Place, placeInWords } from "./places";
import { meldName, type Props as ScreenProps } from "./view";

interface Props {
  card: string;
  onPlay: (move: string) => void;
  onClose: () => void;
}

export function WhichPlace({
  card,
  places,
  names,
  lookUp,
  onPlay,
  onClose,
}: Props & { places: Place[] } & Pick<ScreenProps, "names" | "lookUp">) {
  const outcomes = useFetched(() => lookUp("outcomes"), []);
  return (
    <Dialog title={`Where does the ${cardText(card)} go?`} onClose={onClose}>
      <div class="stack">
        {places.map((place) => (
          <button
            key={place.move}
            type="button"
            class="button mayi-place"
            onClick={() => onPlay(place.move)}
          >
            <span>
              {placeInWords(place)} <small>{meldName(place.meld, names)}</small>
            </span>
            <Fan cards={outcomes.value?.[place.move] ?? place.meld.cards} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function ReallyDiscard(props: Props & { wild: boolean; down: boolean }) {
  const { card, wild, down, onPlay, onClose } = props;
  const footer = (
    <>
      <button type="button" class="button danger" onClick={() => onPlay(`discard ${card}`)}>
        Discard it anyway
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Keep it
      </button>
    </>
  );
  return (
    <Dialog title={`Discard the ${cardText(card)}?`} onClose={onClose} footer={footer}>
      <p>
        {wild ? "It is wild, so it can stand for any card." : "It plays on a meld on the table."}
        {!wild && !down && " You can add it once you are down. So can whoever picks it up."}
      </p>
    </Dialog>
  );
}
