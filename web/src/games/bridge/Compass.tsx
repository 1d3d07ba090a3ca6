import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Avatar } from "../../parts/Avatar";
import { useMeasure } from "../../parts/useMeasure";
import { type Choosing, Dummy, Holding } from "./Hands";
import { LastTrick } from "./Tricks";
import { dummyOf, initialOf, nearSeat, type Props, placeOf, SEATS } from "./view";

/** The four players around whatever is in the middle, with the viewer at the bottom. */
export function Compass(props: Props & { choosing: Choosing; children: ComponentChildren }) {
  const { view, curtain, choosing, children } = props;
  const last = view.trick.length > 0 && view.tricks[view.tricks.length - 1];
  return (
    <div class="bridge-compass">
      {SEATS.map((title, seat) => {
        const dummy = seat === dummyOf(view) && seat !== view.seat && view.dummy;
        const exposed = !curtain && view.exposed[seat];
        return (
          <section key={seat} data-place={placeOf(seat, nearSeat(view))} aria-label={title}>
            <Plate {...props} at={seat} />
            {dummy && <Dummy hand={dummy} strain={view.contract?.strain} choosing={choosing} />}
            {exposed && (
              <div class="bridge-exposed paper">
                <Holding hand={exposed} />
              </div>
            )}
          </section>
        );
      })}
      <Middle>{children}</Middle>
      {last && <LastTrick trick={last} />}
      {view.seat !== null && !curtain && (
        <p class="bridge-points">
          <span>
            <b>{view.high_card_points}</b> points
          </span>
          {view.shortness_points > 0 && <small>+{view.shortness_points} for shape</small>}
        </p>
      )}
    </div>
  );
}

/** The room that the seats leave. The trick is sized by it. */
function Middle({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useMeasure(ref, ({ style, clientWidth, clientHeight }) => {
    style.setProperty("--room-across", `${clientWidth}px`);
    style.setProperty("--room-down", `${clientHeight}px`);
  });
  return (
    <div ref={ref} class="bridge-middle">
      {children}
    </div>
  );
}

function roleOf({ view }: Props, seat: number): string | null {
  if (!view.contract) return seat === view.auction.dealer ? "dealer" : null;
  if (seat === view.contract.declarer) return "declarer";
  return seat === dummyOf(view) ? "dummy" : null;
}

function Plate(props: Props & { at: number }) {
  const { table, view, names, seat, at } = props;
  const bot = Boolean(table.seats[at]?.bot);
  const away = !bot && !table.seats[at]?.online && at !== seat;
  const role = roleOf(props, at);
  const name = names[at] ?? "";
  return (
    <div
      class={away ? "bridge-plate away" : "bridge-plate"}
      aria-current={view.claim ? view.claim.waiting.includes(at) : view.turn === at}
      data-plate={at}
    >
      <Avatar
        seat={at}
        name={name}
        bot={bot || Boolean(table.seats[at]?.stand_in)}
        look={table.seats[at]?.look}
      />
      <bdi class="clipped">{name}</bdi>
      <small>{away ? `${initialOf(at)} · away` : SEATS[at]}</small>
      {table.seats[at]?.is_new && <span class="tag paper bridge-new">new</span>}
      {role && <span class="tag brass">{role}</span>}
    </div>
  );
}
