import { useId } from "preact/hooks";
import type { Option, Rules } from "../api/types";
import type { ListEditorProps, ListOption } from "../games/screen";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";

interface Props {
  option: Option;
  list: ListOption | undefined;
  /** All the rules, as the form has them now. */
  rules: Rules;
  text: string;
  onChange: (text: string) => void;
}

/** One house rule, drawn from its description alone. */
export function OptionField(props: Props) {
  const id = useId();
  const { option } = props;
  return (
    <div class={`option option-${option.kind}`}>
      <label for={id}>{option.title}</label>
      <Control {...props} id={id} />
      <p id={`${id}-help`} class="fine-print">
        {option.help}
      </p>
    </div>
  );
}

function Control({ option, list, rules, text, onChange, id }: Props & { id: string }) {
  const named = { id, "aria-describedby": `${id}-help` };
  const report = (event: { currentTarget: { value: string } }) =>
    onChange(event.currentTarget.value);
  switch (option.kind) {
    case "switch":
      return (
        <input
          {...named}
          type="checkbox"
          checked={text === "true"}
          onChange={({ currentTarget }) => onChange(String(currentTarget.checked))}
        />
      );
    case "choice":
      return (
        <select {...named} value={text} onChange={report}>
          {option.optional && <option value="">None</option>}
          {option.choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      );
    case "text":
      return (
        <input
          {...named}
          value={text}
          maxLength={option.most ?? undefined}
          placeholder={String(option.default ?? "None")}
          autocomplete="off"
          autocapitalize="words"
          onInput={report}
        />
      );
    case "number":
      return (
        <span class="option-amount">
          <input
            {...named}
            type="number"
            inputMode={(option.least ?? 0) < 0 ? undefined : "numeric"}
            value={text}
            min={option.least ?? undefined}
            max={option.most ?? undefined}
            step={option.step}
            required={!option.optional}
            placeholder={option.optional ? "None" : undefined}
            onInput={report}
          />
          {option.unit && <span class="fine-print">{option.unit}</span>}
        </span>
      );
    case "list":
      return list ? (
        <ListEditor
          list={list}
          items={JSON.parse(text)}
          rules={rules}
          onChange={(items) => onChange(JSON.stringify(items))}
        />
      ) : null;
  }
}

function ListEditor({ list, ...props }: ListEditorProps & { list: ListOption }) {
  const fetched = useFetched(async () => ({ Editor: await list.loadEditor() }), []);
  return (
    <div class="list-field">
      <Loaded from={fetched}>{({ Editor }) => <Editor {...props} />}</Loaded>
    </div>
  );
}
