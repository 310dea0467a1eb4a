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
            class init { preInit = 1; };
            class begin {};
            class blame {};
            class crewOf {};
            class declare {};
            class describeMarker {};
            class entityOf {};
            class extension {};
            class finish {};
            class listen {};
            class markerColour {};
            class addEvent {};
            class noteMarkers {};
            class noteStatus {};
            class now {};
            class onConnection {};
            class onFired {};
            class onHit {};
            class onKilled {};
            class profileOf {};
            class resend {};
            class sample {};
            class send {};
            class sendEvents {};
            class tick {};
            class touchMarker {};
            class vehicleClass {};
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
            file = "\hotwash\functions";
            class relay {};
        };
    };
};
