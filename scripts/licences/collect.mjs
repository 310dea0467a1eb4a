// Gathers the licences of the libraries in hotwash.jar, and fails if one has none.
//
//   node collect.mjs CLASS_PATH_FILE OUTPUT_FOLDER
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const player = join(here, '../../player');
const { unzipSync } = createRequire(join(player, 'package.json'))('fflate');
const read = (...path) => readFileSync(join(...path), 'utf8');
const isLegal = (path) => /licen[cs]e|notice|copying/i.test(basename(path)) && !/(\.class|\/)$/.test(path);

/** For libraries whose licence asks for a copyright line, and whose jars lack it. */
const COPYRIGHTS = {
  'org.ow2.asm': 'Copyright (c) 2000-2011 INRIA, France Telecom',
  'org.jline': 'Copyright (c) the original author or authors of JLine',
  'com.twelvemonkeys': 'Copyright (c) Harald Kuhr',
  'me.tongfei': 'Copyright (c) 2015--2020 Tongfei Chen',
};

const element = (xml, name) => xml.match(new RegExp(`<${name}>(.*?)</${name}>`, 's'))?.[1].trim() ?? '';

/** A POM that names no licence inherits its parent's. */
function declaredLicences(repository, group, artifact, version) {
  const pom = read(repository, ...group.split('.'), artifact, version, `${artifact}-${version}.pom`);
  const names = element(pom, 'licenses')
    .split('</license>')
    .map((licence) => element(licence, 'name'));
  const parent = element(pom, 'parent');
  if (names[0] || !parent) return names.filter(Boolean).join(', or ');
  return declaredLicences(repository, ...['groupId', 'artifactId', 'version'].map((name) => element(parent, name)));
}

function javaLibrary(jar) {
  const [artifact, version] = [basename(dirname(dirname(jar))), basename(dirname(jar))];
  const pom = read(dirname(jar), `${artifact}-${version}.pom`);
  const folder = dirname(dirname(dirname(jar)));
  const group = [...pom.matchAll(/<groupId>([^<]*)/g)]
    .map((match) => match[1].trim())
    .find((name) => folder.endsWith(`/${name.replaceAll('.', '/')}`));
  const files = Object.entries(unzipSync(readFileSync(jar), { filter: ({ name }) => isLegal(name) }));
  return {
    name: `${group}:${artifact}`,
    version,
    licence: declaredLicences(folder.slice(0, -group.length), group, artifact, version),
    source: `https://central.sonatype.com/artifact/${group}/${artifact}/${version}`,
    texts: files.map(([, bytes]) => Buffer.from(bytes).toString()),
  };
}

function playerLibraries() {
  return Object.entries(JSON.parse(read(player, 'package-lock.json')).packages)
    .filter(([path, { dev }]) => path && !dev && existsSync(join(player, path)))
    .map(([path, { version, license }]) => {
      const name = path.split('node_modules/').at(-1);
      const files = readdirSync(join(player, path)).filter(isLegal);
      const source = `https://www.npmjs.com/package/${name}/v/${version}`;
      return { name, version, licence: license, source, texts: files.map((file) => read(player, path, file)) };
    });
}

/** The standard terms, for a library that only names them. The long ones come from another library that has them. */
function standardText({ name, licence }, all) {
  const borrowed = (pattern) =>
    all
      .flatMap(({ texts }) => texts)
      .find((text) => pattern.test(text))
      ?.match(pattern)[0];
  const copyright = Object.entries(COPYRIGHTS).find(([group]) => name.startsWith(group))?.[1];
  if (/Apache/.test(licence)) return borrowed(/^\s*Apache License\s+Version 2\.0.*?END OF TERMS AND CONDITIONS/s);
  if (/(EPL|Eclipse Public)\D*2/.test(licence))
    return borrowed(/^\W*Eclipse Public License - v 2\.0.*?notices of copyright\s+ownership\./s);
  if (copyright && /BSD/.test(licence))
    return `${copyright}\nAll rights reserved.\n\n${read(here, 'BSD-3-Clause.txt')}`;
  if (copyright && /MIT/.test(licence)) return read(here, '../../LICENSE').replace(/^Copyright.*/m, copyright);
  return undefined;
}

const [classPath, output] = process.argv.slice(2);
const libraries = [...read(classPath).trim().split(delimiter).map(javaLibrary), ...playerLibraries()];
libraries.sort((a, b) => a.name.localeCompare(b.name, 'en'));
mkdirSync(output, { recursive: true });
const rows = libraries.map((library) => {
  const texts = library.texts.length > 0 ? library.texts : [standardText(library, libraries)];
  if (!texts[0]) {
    console.error(`${library.name} has no text for its licence (${library.licence}). Add it in ${here}.`);
    process.exit(1);
  }
  const file = `${library.name.replace('@', '').replace(/[:/]/g, '-')}.txt`;
  writeFileSync(join(output, file), texts.join(`\n${'-'.repeat(80)}\n\n`));
  return `| [${library.name}](${library.source}) | ${library.version} | [${library.licence}](${file}) |\n`;
});
writeFileSync(
  join(output, 'README.md'),
  `# Licences

hotwash.jar holds these libraries, unchanged, or the parts of them that the player uses. Each name links to where the
library and its source are published. The Arma 3 mod's DLL holds parts of [MinGW-w64's runtime](mingw-w64.txt).

| Library | Version | Licence |
|---|---|---|
${rows.join('')}`,
);
