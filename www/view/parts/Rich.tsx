/** A state short enough to keep on one line. */
const STATE = /(\([\d_, ]{1,22}\))/;

function unbroken(text: string) {
  return text.split(STATE).map((part, place) =>
    place % 2 === 1 ? (
      <span key={part} class="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** A catalogue sentence, with what stands between `**` in bold. It is text throughout, never markup. */
export function Rich({ text }: { text: string }) {
  return (
    <>
      {text
        .split("**")
        .map((part, place) =>
          place % 2 === 1 ? <b key={part}>{unbroken(part)}</b> : unbroken(part),
        )}
    </>
  );
}
