const { nouns, sizes } = JSON.parse(document.getElementById("index").textContent);
const [box, verdict, found] = ["noun", "verdict", "found"].map((id) => document.getElementById(id));
const fold = (word) => word.trim().toLowerCase().normalize("NFC").replace(/\s+/g, "_");
const folded = nouns.map(fold);

function show(place) {
  const body = found.createTBody();
  for (const { size, clusters } of sizes) {
    const number = clusters.findIndex((members) => members.includes(place));
    if (number < 0) continue;
    const row = body.insertRow();
    row.appendChild(document.createElement("th")).textContent = `size ${size}, no. ${number}`;
    const cell = row.insertCell();
    cell.lang = "nl";
    clusters[number].forEach((member, n) => {
      const word = document.createElement(member === place ? "mark" : "span");
      word.textContent = nouns[member];
      cell.append(n ? ", " : "", word);
    });
  }
}

box.addEventListener("input", () => {
  const query = fold(box.value);
  const places = folded.flatMap((noun, place) => (noun === query ? [place] : [])); // a name may share a noun's letters
  const alike = nouns.filter((_, place) => folded[place].startsWith(query)).slice(0, 12);
  found.replaceChildren();
  places.forEach(show);
  verdict.textContent =
    !query || places.length ? "" : "Not in the vocabulary." + (alike.length ? ` Try ${alike.join(", ")}.` : "");
});
