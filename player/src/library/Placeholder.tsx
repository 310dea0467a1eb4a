/** Stands where a list would be, and says why there is none. */
export function Placeholder({ title, text }: { title: string; text: string }) {
  return (
    <div class="placeholder">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
