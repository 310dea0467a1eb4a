package org.hotwash.cli;

import picocli.CommandLine.Command;

@Command(name = "report")
final class ReportCommand {}
