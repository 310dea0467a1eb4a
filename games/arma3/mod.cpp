name = "Hotwash";
author = "Hotwash";
overview = "Records missions for after-action review. It runs on the server, and players need nothing.";
