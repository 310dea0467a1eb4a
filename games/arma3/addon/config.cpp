class CfgPatches {
    class hotwash {
        name = "Hotwash";
        author = "Hotwash";
        requiredVersion = 2.18;
        requiredAddons[] = {"A3_Functions_F"};
        units[] = {};
        weapons[] = {};
    };
};

class CfgFunctions {
    class hotwash {
        class recording {
            file = "\hotwash\functions";
            class addEvent {};
            class addEventAt {};
            class anglesOf {};
            class begin {};
            class centimetres {};
            class classOf {};
            class count {};
            class crewOf {};
            class declare {};
            class entityOf {};
            class entityWith {};
            class extension {};
            class finish {};
            class init { preInit = 1; };
            class isPerson {};
            class listen {};
            class noteFailure {};
            class now {};
            class onConnection {};
            class open {};
            class plan {};
            class profileOf {};
            class queueEach {};
            class resend {};
            class sample {};
            class send {};
            class sendDiagnostics {};
            class sendEvents {};
            class sendFrame {};
            class setState {};
            class stanceOf {};
            class tick {};
            class work {};
        };
        class machines {
            file = "\hotwash\machines";
            class addMachine {};
            class announce {};
            class areNumbers {};
            class forgetMachine {};
            class greet {};
            class initMachines {};
            class isHeard {};
            class onGlobalChat {};
            class ownedEntity {};
            class personAt {};
            class receive {};
            class sendProbe {};
            class takeChat {};
            class takeReports {};
            class takeZeus {};
            class tell {};
        };
        // The server sends these to every other machine.
        class probe {
            file = "\hotwash\probe";
            class ammunitionOf {};
            class follow {};
            class hexColour {};
            class onDeleted {};
            class onExplode {};
            class onFired {};
            class onOwnMarker {};
            class onStrike {};
            class readMarker {};
            class report {};
            class reportFlight {};
            class reportZeus {};
            class sendReports {};
            class startProbe {};
            class tickProbe {};
            class traceFlight {};
            class track {};
            class watchUnit {};
            class watchZeus {};
        };
        class combat {
            file = "\hotwash\combat";
            class noteDeaths {};
            class onHit {};
            class onKilled {};
            class suspects {};
            class takeBlast {};
            class takeFlight {};
            class takeHit {};
            class takeShot {};
            class takeTreatment {};
        };
        class markers {
            file = "\hotwash\markers";
            class describeMarker {};
            class markerColour {};
            class noteMarker {};
            class noteMarkers {};
            class takeMarker {};
            class touchMarker {};
        };
        class mission {
            file = "\hotwash\mission";
            class control {};
            class counter {};
            class factionOf {};
            class listenToOcap { postInit = 1; };
            class note {};
            class noteClock {};
            class noteMission {};
            class noteRelations {};
            class noteSectors {};
            class noteTask {};
            class noteTasks {};
            class noteTickets {};
            class ocapEvent {};
            class ocapExport {};
            class outcome {};
        };
        class survey {
            file = "\hotwash\survey";
            class addMeasured {};
            class countTrees {};
            class fingerprint {};
            class measureBuilding {};
            class measureHeights {};
            class measurePlace {};
            class measureRoad {};
            class planPiece {};
            class searchSquare {};
            class survey {};
            class tellSurvey {};
        };
    };

    // The name that missions made for Athena already call.
    class ATH {
        class hotwash {
            file = "\hotwash\mission";
            class relay {};
        };
    };
};
