package org.hotwash.cli;

import java.io.IOException;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "token", description = "Makes and prints a token, which gives a script an admin's rights.")
final class TokenCommand extends LibraryCommand {
    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            description = "What it is for. It replaces any of that name. With none, the names are listed.")
    private String name = "";

    @Option(names = "--revoke", description = "Withdraw the token of that name instead.")
    private boolean revoke;

    @Override
    void run() throws IOException {
        try (Stores stores = Stores.of(settings())) {
            CredentialFile file = stores.credentials();
            if (revoke && name.isEmpty()) {
                throw badArgument("--revoke needs the token's NAME");
            } else if (revoke) {
                file.revokeToken(name);
            } else if (name.isEmpty()) {
                file.tokenNames().forEach(known -> out().println(Terminal.plain(known)));
            } else {
                out().println(file.newToken(name));
            }
        }
    }
}
