import { useEffect, useState } from "preact/hooks";
import { copyText } from "../../browser/files";
import { words } from "../../strings";
import { Icon, type IconName } from "./Icon";

const NOTICE_MS = 1600;

interface Props {
  label: string;
  icon?: IconName;
  /** `primary`, `quiet`, or `terse` for one that shows only its icon where room is short. */
  class?: string;
  /** It stays focusable, so that reaching the end does not drop the keyboard's place. */
  isIdle?: boolean;
  /** Whether quick presses each count. A double click on any other button is one click. */
  repeats?: boolean;
  /** Whether the focus comes here when it has nowhere else to go. */
  isLanding?: boolean;
  /** For the page hooks. */
  opens?: string;
  onPress(): void;
}

export function Button({
  label,
  icon,
  class: name,
  isIdle,
  repeats,
  isLanding,
  opens,
  onPress,
}: Props) {
  return (
    <button
      type="button"
      class={name}
      aria-disabled={isIdle}
      data-repeats={repeats}
      data-landing={isLanding}
      data-open={opens}
      onClick={() => isIdle || onPress()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

export function CopyButton({ text }: { text(): string }) {
  const [notice, setNotice] = useState<"copied" | "copyByHand">();
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const copy = async (): Promise<void> =>
    setNotice((await copyText(text())) ? "copied" : "copyByHand");
  return (
    <button type="button" class="small copy" aria-live="polite" onClick={copy}>
      {words()[notice ?? "copy"]}
    </button>
  );
}

export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <div class="paste">
      <label class="field">
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton text={() => text} />
    </div>
  );
}
