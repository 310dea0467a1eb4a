/** Why a form was not accepted, if it was not. */
export function Fault({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <div class="danger" role="alert">
      {text}
    </div>
  );
}
