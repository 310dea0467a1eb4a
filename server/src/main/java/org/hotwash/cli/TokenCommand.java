package org.hotwash.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "token",
        description = "Makes and prints a token, which gives a script an admin's rights.",
        modelTransformer = SettingFlags.Folders.class)
final class TokenCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            description = "What it is for. It replaces any of that name. With none, the names are listed.")
    private String name = "";

    @Option(names = "--revoke", description = "Withdraw the token of that name instead.")
    private boolean revoke;

    @Override
    public Integer call() throws IOException {
        try (Stores stores = Stores.of(SettingFlags.read(command))) {
            act(stores.credentials());
        }
        return 0;
    }

    private void act(CredentialFile file) throws IOException {
        PrintWriter out = command.commandLine().getOut();
        if (revoke && name.isEmpty()) {
            throw new ParameterException(command.commandLine(), "--revoke needs the token's NAME");
        } else if (revoke) {
            file.revokeToken(name);
        } else if (name.isEmpty()) {
            file.tokenNames().forEach(known -> out.println(Terminal.plain(known)));
        } else {
            out.println(file.newToken(name));
        }
    }
}
