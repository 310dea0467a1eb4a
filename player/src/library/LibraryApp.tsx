export default function LibraryApp() {
  return (
    <main class="notice">
      <h1>Hotwash</h1>
      <a href="open">Open a package</a>
    </main>
  );
}
