package org.hotwash.cli;

import picocli.CommandLine.Command;

@Command(name = "maps")
final class MapsCommand {}
