// The game's declarations that the addon uses: signatures only, and _ for a default value.
// Written by org.hotwash.harness.ReforgerApi; docs/reference/reforger-addon.md says how. Do not edit.

typedef func FindFilesCallback;
typedef ScriptInvokerBase<OnExplosionAmmoEffectMethod> OnExplosionAmmoEffectInvoker;
typedef func OnExplosionAmmoEffectMethod;
typedef func OnItemUseEnded;
typedef ScriptInvokerBase<OnItemUseEnded> OnItemUseEndedInvoker;
typedef func QueryEntitiesCallback;
typedef func RestCallbackFunc;
typedef func SCR_BaseGameMode_OnControllableDestroyed;
typedef func SCR_BaseGameMode_OnPlayerDisconnected;
typedef func SCR_BaseGameMode_PlayerId;
typedef ScriptInvokerBase<func> ScriptInvoker;
typedef ScriptInvokerBase<ScriptInvokerItemPlacedMethod> ScriptInvokerItemPlaced;
typedef func ScriptInvokerItemPlacedMethod;
typedef func TraceFilterCallback;
void FindFilesCallback(string fileName, FileAttribute attributes = _, string filesystem = _);
ArmaReforgerScripted GetGame();
void OnExplosionAmmoEffectMethod(IEntity pHitEntity, inout vector outMat[], IEntity damageSource, notnull Instigator instigator, string colliderName, float speed);
void OnItemUseEnded(IEntity item, bool successful, ItemUseParameters animParams);
void Print(void var, LogLevel level = _);
bool QueryEntitiesCallback(IEntity e);
void RestCallbackFunc(RestCallback cb = _);
void SCR_BaseGameMode_OnControllableDestroyed(notnull SCR_InstigatorContextData instigatorContextData);
void SCR_BaseGameMode_OnPlayerDisconnected(int playerId, KickCauseCode cause = _, int timeout = _);
void SCR_BaseGameMode_PlayerId(int playerId);
void ScriptInvokerItemPlacedMethod(ChimeraCharacter placingCharacter, SCR_PlaceableInventoryItemComponent placedItemIIC);
vector Vector(float x, float y, float z);

native class AIAgent : GenericController {
	AIGroup GetParentGroup();
}
native class AIComponent : GenericComponent {}
native class AIComponentEntity : AIComponent {}
native class AIControlComponent : AIComponentEntity {
	AIAgent GetControlAIAgent();
}
native class AIGroup : AIAgent {
	IEntity GetLeaderEntity();
}
native class AIWorld : GenericEntity {}
native class AimingComponent : BaseAimingComponent {
	vector GetAimingDirectionWorld();
}
native class AirplaneControllerComponent : VehicleControllerComponent {}
class ArmaReforgerScripted : ChimeraGame {
	ScriptCallQueue GetCallqueue();
	void OnGameEnd();
}
native class Attribute : UniqueAttribute {
	void Attribute(string defvalue = _, string uiwidget = _, string desc = _, string params = _, ParamEnumArray enums = _, string category = _, int precision = _, typename enumType = _, bool prefabbed = _);
}
native class BaseAimingComponent : GameComponent {}
native class BaseBuilding : StaticModelEntity {}
native class BaseChatComponent : GameComponent {}
native class BaseChatEntity : GenericEntity {
	string GetChannelName(int channelId);
}
class BaseCompartmentSlot : ExtBaseCompartmentSlot {}
native class BaseControllerComponent : GameComponent {}
native class BaseDamageContext : Managed {
	IEntity damageSource;
	EDamageType damageType;
	float damageValue;
	ref Instigator instigator;
	HitZone struckHitZone;
}
native class BaseEffectComponent : GameComponent {}
native class BaseGameEntity : GenericEntity {}
native class BaseGameMode : GenericEntity {}
native class BaseGameTriggerEntity : GenericEntity {}
native class BaseMuzzleComponent : GameComponent {
	EMuzzleType GetMuzzleType();
	IEntity GetOwner();
	UIInfo GetUIInfo();
}
native class BaseProjectileComponent : GameComponent {
	Instigator GetInstigator();
}
native class BaseProjectileEffect : ScriptAndConfig {}
native class BaseRoad {
	int GetPoints(out notnull array<vector> outPoints);
	float GetWidth();
}
native class BaseTimeAndWeatherManagerEntity : BaseWeatherManagerEntity {}
native class BaseTree : SCR_DestructibleEntity {}
native class BaseVehicle : GameEntity {}
native class BaseVehicleControllerComponent : CompartmentControllerComponent {}
native class BaseWeaponComponent : GameComponent {
	BaseMuzzleComponent GetCurrentMuzzle();
	IEntity GetOwner();
	UIInfo GetUIInfo();
	EWeaponType GetWeaponType();
}
native class BaseWeaponManagerComponent : GameComponent {
	BaseWeaponComponent GetCurrentWeapon();
}
native class BaseWeatherManagerEntity : GenericEntity {
	void GetDate(out int year, out int month, out int day);
	float GetDayDuration();
	void GetHoursMinutesSeconds(out int hours, out int minutes, out int seconds);
	bool GetIsDayAutoAdvanced();
}
native class BaseWorld : global_pointer {
	void GetBoundBox(out vector mins, out vector maxs);
	float GetOceanBaseHeight();
	float GetSurfaceY(float x, float z);
	bool IsOcean();
	bool QueryEntitiesByAABB(vector mins, vector maxs, QueryEntitiesCallback addEntity, QueryEntitiesCallback filterEntity = _, EQueryEntitiesFlags queryFlags = _);
	float TraceMove(inout TraceParam param, TraceFilterCallback filterCallback = _);
}
native class Building : BaseBuilding {}
native class BuoyancyComponent : GenericComponent {}
native class CharacterControllerComponent : PrimaryControllerComponent {
	ECharacterLifeState GetLifeState();
	ECharacterStance GetStance();
	bool IsSwimming();
}
native class CharacterIdentityComponent : GameComponent {
	Identity GetIdentity();
}
native class ChimeraAIGroup : AIGroup {}
native class ChimeraAIWorld : AIWorld {
	RoadNetworkManager GetRoadNetworkManager();
}
native class ChimeraCharacter : GameEntity {
	AIControlComponent GetAIControlComponent();
	CharacterControllerComponent GetCharacterController();
	CompartmentAccessComponent GetCompartmentAccessComponent();
	BaseWeaponManagerComponent GetWeaponManager();
}
native class ChimeraGame : Game {
	AIWorld GetAIWorld();
	BaseChatEntity GetChat();
	FactionManager GetFactionManager();
	BaseGameMode GetGameMode();
	MissionHeader GetMissionHeader();
	PlayerManager GetPlayerManager();
	ServerInfo GetServerInfo();
}
native class ChimeraWorld : ChimeraWorldBase {
	static ChimeraWorld CastFrom(BaseWorld world);
	TimeAndWeatherManagerEntity GetTimeAndWeatherManager();
}
native class ChimeraWorldBase : World {}
native class ChimeraWorldUtils {
	static bool TryGetWaterSurface(BaseWorld world, vector inPoint, out vector outWaterSurfacePoint, out EWaterSurfaceType outType, out vector transformWS[], out vector obbExtents);
	private void ~ChimeraWorldUtils();
}
native class Class {
	static Class Cast(Class from);
	string ClassName();
}
native class Color : Managed {
	void Color(float red = _, float green = _, float blue = _, float alpha = _);
	Color Copy();
	void LinearToSRGB();
	int PackToInt();
}
native class CommonEditorProps : UniqueAttribute {}
native class CompartmentAccessComponent : GameComponent {
	BaseCompartmentSlot GetCompartment();
}
class CompartmentControllerComponent : BaseControllerComponent {}
native class ComponentEditorProps : CommonEditorProps {
	void ComponentEditorProps(string category = _, string description = _, string color = _, bool visible = _, bool insertable = _, bool configRoot = _, string icon = _);
}
native class DamageManagerComponent : HitZoneContainerComponent {
	bool IsDestroyed();
}
native class DestructibleEntity : StaticModelEntity {}
enum ECharacterHitZoneGroup : EHitZoneGroup {  }
enum ECharacterLifeState { DEAD, INCAPACITATED }
enum ECharacterStance { CROUCH, PRONE }
enum ECompartmentType { PILOT, TURRET }
enum EDamageType { BLEEDING, COLLISION, EXPLOSIVE, FIRE, FRAGMENTATION, HEALING, INCENDIARY, KINETIC, MELEE, PROCESSED_FRAGMENTATION, REGENERATION, TRUE }
enum EEditorMode { EDIT }
enum EGameOverTypes {  }
enum EHitZoneGroup {  }
enum EMapDescriptorType { MDT_NAME_CITY, MDT_NAME_GENERIC, MDT_NAME_HILL, MDT_NAME_ISLAND, MDT_NAME_LOCAL, MDT_NAME_RIDGE, MDT_NAME_SEA_MAJOR, MDT_NAME_SEA_MINOR, MDT_NAME_SETTLEMENT, MDT_NAME_TOWN, MDT_NAME_VALLEY, MDT_NAME_VILLAGE, MDT_NAME_WATER_MAJOR, MDT_NAME_WATER_MINOR }
enum EMilitarySymbolDimension {  }
enum EMilitarySymbolIcon {  }
enum EMilitarySymbolIdentity {  }
enum EMuzzleType { MT_UGLMuzzle }
enum EPhysicsLayerDefs { Projectile }
enum EPlayerRole { ADMINISTRATOR }
enum EQueryEntitiesFlags { DYNAMIC, NO_PROXIES, STATIC }
enum ERCONPermissions { PERMISSIONS_ADMIN }
enum EServerCmdResultType { ERR, OK, PARAMETERS }
enum EVehicleHitZoneGroup : EHitZoneGroup {  }
enum EVehicleType { APC, CAR, MORTAR, VEHICLE }
enum EWaterSurfaceType { WST_POND }
enum EWeaponType { WT_FRAGGRENADE, WT_GRENADELAUNCHER, WT_ROCKETLAUNCHER, WT_SMOKEGRENADE }
native class EntityComponentPrefabData {}
native class EntityID : handle64 {}
native class EntityPrefabData {
	ResourceName GetPrefabName();
}
native class EventHandlerManagerComponent : GameComponent {
	void RegisterScriptHandler(string eventName, Managed inst, func callback, bool delayed = _, bool singleUse = _);
	void RemoveScriptHandler(string eventName, Managed inst, func callback, bool delayed = _);
}
native class EventProvider : ScriptAndConfig {}
native class ExtBaseCompartmentSlot : ScriptAndConfig {
	string GetCompartmentName(bool bPreferUnique = _);
	BaseControllerComponent GetController();
	IEntity GetOwner();
	ECompartmentType GetType();
}
native class Faction : ScriptAndConfig {
	Color GetFactionColor();
	FactionKey GetFactionKey();
	string GetFactionName();
	bool IsFactionFriendly(Faction otherFaction);
}
native class FactionAffiliationComponent : GameComponent {
	Faction GetAffiliatedFaction();
	Faction GetDefaultAffiliatedFaction();
}
class FactionKey : string {}
native class FactionManager : GenericEntity {
	Faction GetFactionByIndex(int index);
	int GetFactionsList(out notnull array<Faction> outFactions);
}
native class FileHandle : Managed {
	void Close();
	int GetLength();
	int ReadLine(out string data);
	void WriteLine(string data);
}
native class FileIO {
	static bool DeleteFile(string name);
	static bool FileExists(string name);
	static bool FindFiles(FindFilesCallback callback, string path, string ext);
	static bool MakeDirectory(string name);
	static FileHandle OpenFile(string name, FileMode mode);
	private void ~FileIO();
}
enum FileMode { APPEND, READ, WRITE }
native class FilePath {
	static string StripExtension(string path, out string ext = _);
	static string StripPath(string path);
	private void ~FilePath();
}
native class Game {
	string GetBuildVersion();
	RestApi GetRestApi();
	World GetWorld();
	GenericWorldEntity GetWorldEntity();
	string GetWorldFile();
	bool InPlayMode();
}
native class GameComponent : GenericComponent {}
native class GameEntity : BaseGameEntity {}
native class GameProject {
	static void GetLoadedAddons(out notnull array<string> addonGUIDs);
	static bool IsVanillaAddon(string GUID);
	private void ~GameProject();
}
native class GameSystem : WorldSystem {}
native class GeneratorBaseEntity : GenericEntity {}
native class GenericComponent {}
native class GenericComponentClass : EntityComponentPrefabData {}
native class GenericController : GenericEntity {}
native class GenericEntity : IEntity {}
native class GenericTerrainEntity : GenericEntity {
	void GetTerrainBoundBox(out vector mins, out vector maxs);
}
native class GenericWorldEntity : GenericEntity {
	GenericTerrainEntity GetTerrain(float x, float z);
}
native class HelicopterControllerComponent : VehicleControllerComponent {}
native class HitZone : ScriptAndConfig {}
native class HitZoneContainerComponent : GameComponent {}
enum HttpCode {  }
native class IEntity : Managed {
	vector CoordToParent(vector coord);
	Managed FindComponent(typename typeName);
	void GetBounds(out vector mins, out vector maxs);
	EntityID GetID();
	string GetName();
	vector GetOrigin();
	IEntity GetParent();
	EntityPrefabData GetPrefabData();
	float GetScale();
	void GetWorldBounds(out vector mins, out vector maxs);
	vector GetWorldTransformAxis(int axis);
	vector GetYawPitchRoll();
	bool IsLoaded();
}
native class Identity : ScriptAndConfig {}
native class Instigator : Managed {
	IEntity GetInstigatorEntity();
	int GetInstigatorPlayerID();
	InstigatorType GetInstigatorType();
}
enum InstigatorType { INSTIGATOR_GM, INSTIGATOR_NONE }
native class InventoryItemComponent : GameComponent {
	IEntity GetOwner();
}
native class ItemUseParameters {}
native class JsonLoadContext : LoadContainerContext {
	bool LoadFromFile(string fileName);
	bool LoadFromString(string data);
}
native class JsonSaveContext : SaveContainerContext {
	bool SaveToFile(string fileName);
}
native class KickCauseCode : handle64 {
	static KickCauseCode NONE;
}
native class LoadContainerContext : LoadContext {}
native class LoadContext : SerializationContext {
	bool DoesKeyExist(string name);
	bool ReadValue(string name, out void value);
}
class LocalizedString : string {}
enum LogLevel { NORMAL, WARNING }
native class Managed {}
native class MapDescriptorComponent : GameComponent {
	int GetBaseType();
	MapItem Item();
}
native class MapEntity : GenericEntity {
	int GetByType(out notnull array<MapItem> outItems, int type);
}
native class MapItem {
	IEntity Entity();
	string GetDisplayName();
}
native class Math {
	static float Atan2(float y, float x);
	static float Ceil(float f);
	static float Clamp(float value, float min, float max);
	static int ClampInt(int value, int min, int max);
	static float Min(float x, float y);
	static float Round(float f);
	static float Sqrt(float val);
	private void ~Math();
}
native class MissionHeader : ScriptAndConfig {}
native class MortarMuzzleComponent : MuzzleInMagComponent {}
native class MuzzleEffectComponent : BaseEffectComponent {}
native class MuzzleInMagComponent : BaseMuzzleComponent {}
native class PlayerManager {
	IEntity GetPlayerControlledEntity(int iPlayerId);
	int GetPlayerIdFromControlledEntity(IEntity controlled);
	string GetPlayerName(int iPlayerId);
	int GetPlayers(out notnull array<int> outPlayers);
}
native class PrettyJsonSaveContext : JsonSaveContext {}
native class PrimaryControllerComponent : BaseControllerComponent {}
native class ProjectileMoveComponent : BaseProjectileComponent {
	vector GetVelocity();
}
native class ResourceName : string {}
native class RestApi {
	RestContext GetContext(string serverURL);
}
native class RestCallback : Managed {
	string GetData();
	HttpCode GetHttpCode();
	void SetOnError(RestCallbackFunc onError);
	void SetOnSuccess(RestCallbackFunc onSuccess);
}
native class RestContext {
	int POST(RestCallback cb, string request, string data);
	bool SetHeaders(string definition);
	void SetTimeout(int timeoutS);
	private void ~RestContext();
}
native class RiverEntity : GeneratorBaseEntity {
	bool GetCentralPolyline(out notnull array<vector> dstPositions, out notnull array<float> dstWidths, float precision = _);
	static void GetExistingInstances(out notnull array<RiverEntity> instances);
}
native class RoadNetworkManager {
	int GetRoadsInAABB(vector aabbMin, vector aabbMax, out array<BaseRoad> outRoads);
}
class SCR_AIGroup : ChimeraAIGroup {
	void GetCallsigns(out string company, out string platoon, out string squad, out string character, out string format);
	string GetCustomName();
	int GetLeaderID();
	SCR_AIGroup GetMaster();
}
class SCR_BaseEditorComponent : ScriptComponent {}
class SCR_BaseGameMode : BaseGameMode {
	SCR_GameModeEndData GetEndGameData();
	ScriptInvoker GetOnControllableDeleted();
	ScriptInvokerBase<SCR_BaseGameMode_OnControllableDestroyed> GetOnControllableDestroyed();
	ScriptInvoker GetOnControllableSpawned();
	ScriptInvokerBase<SCR_BaseGameMode_PlayerId> GetOnPlayerAuditSuccess();
	ScriptInvokerBase<SCR_BaseGameMode_OnPlayerDisconnected> GetOnPlayerDisconnected();
	ScriptInvokerBase<SCR_BaseGameMode_PlayerId> GetOnPlayerRegistered();
	SCR_EGameModeState GetState();
	bool IsMaster();
	protected void OnGameStart();
}
class SCR_BaseGameModeComponent : ScriptComponent {}
class SCR_BaseGameModeComponentClass : ScriptComponentClass {}
class SCR_BaseInventoryItemComponent : InventoryItemComponent {}
class SCR_CampaignMilitaryBaseComponent : SCR_MilitaryBaseComponent {
	string GetBaseName();
	bool IsHQ();
	bool IsInitialized();
}
class SCR_CaptureAndHoldArea : SCR_CaptureArea {
	LocalizedString GetAreaSymbol();
}
class SCR_CaptureAndHoldManager : SCR_BaseGameModeComponent {
	SCR_CaptureAndHoldArea GetArea(int index);
	int GetAreaCount();
	static SCR_CaptureAndHoldManager GetAreaManager();
}
class SCR_CaptureArea : ScriptedGameTriggerEntity {
	Faction GetOwningFaction();
}
class SCR_CharacterControllerComponent : CharacterControllerComponent {
	ref OnItemUseEndedInvoker m_OnItemUseEndedInvoker;
}
class SCR_CharacterIdentityComponent : CharacterIdentityComponent {
	void GetFormattedFullName(out string format, out string name, out string alias, out string surname);
}
class SCR_ChatComponent : BaseChatComponent {
	void OnNewMessage(string msg, int channelId, int senderId);
}
class SCR_ChimeraCharacter : ChimeraCharacter {
	Faction GetFaction();
}
class SCR_ConsumableItemComponent : SCR_GadgetComponent {
	SCR_EConsumableType GetConsumableType();
	IEntity GetTargetCharacter();
}
class SCR_DamageManagerComponent : DamageManagerComponent {
	ScriptInvoker GetOnDamage();
}
class SCR_DestructibleEntity : DestructibleEntity {}
enum SCR_EConsumableType {  }
enum SCR_EGameModeState { GAME }
enum SCR_ETaskState {  }
class SCR_EditableEntityComponent : ScriptComponent {
	static SCR_EditableEntityComponent GetEditableEntity(IEntity owner);
	SCR_UIInfo GetInfo(IEntity owner = _);
}
class SCR_EditorBaseEntity : GenericEntity {}
class SCR_EditorManagerCore : SCR_GameCoreBase {
	SCR_EditorManagerEntity GetEditorManager(int playerID);
}
class SCR_EditorManagerEntity : SCR_EditorBaseEntity {
	SCR_EditorModeEntity FindModeEntity(EEditorMode mode);
	bool IsLimited();
}
class SCR_EditorModeEntity : SCR_EditorBaseEntity {}
class SCR_ExplosionAmmoEffect : BaseProjectileEffect {
	static OnExplosionAmmoEffectInvoker GetOnExplosionAmmoEffect();
}
class SCR_Faction : ScriptedFaction {
	bool IsMilitary();
}
class SCR_GadgetComponent : ScriptGameComponent {}
class SCR_GameCoreBase {
	static SCR_GameCoreBase GetInstance(typename type);
}
class SCR_GameModeEndData {
	int GetEndReason();
	int GetWinnerFactionId();
}
class SCR_GroupsManagerComponent : SCR_BaseGameModeComponent {
	static SCR_GroupsManagerComponent GetInstance();
	SCR_AIGroup GetPlayerGroup(int playerID);
}
class SCR_HitZone : HitZone {
	EHitZoneGroup GetHitZoneGroup();
}
class SCR_InstigatorContextData {
	Instigator GetInstigator();
	IEntity GetKillerEntity();
	IEntity GetVictimEntity();
}
class SCR_MapEntity : MapEntity {
	static SCR_MapEntity GetMapInstance();
}
class SCR_MapMarkerBase {
	int GetColorEntry();
	string GetCustomText();
	int GetFlags();
	int GetIconEntry();
	int GetMarkerConfigID();
	int GetMarkerFactionFlags();
	int GetMarkerOwnerID();
	int GetRotation();
	SCR_EMapMarkerType GetType();
	void GetWorldPos(out int pos[]);
}
class SCR_MapMarkerConfig {
	SCR_MapMarkerEntryConfig GetMarkerEntryConfigByType(SCR_EMapMarkerType type);
}
class SCR_MapMarkerEntryConfig {}
class SCR_MapMarkerEntryMilitary : SCR_MapMarkerEntryConfig {
	array<ref SCR_MarkerMilitaryDimension> GetMilitaryDimensions();
	array<ref SCR_MarkerMilitaryFactionEntry> GetMilitaryFactionEntries();
}
class SCR_MapMarkerEntryPlaced : SCR_MapMarkerEntryConfig {
	Color GetColorEntry(int i);
	bool GetIconEntry(int i, out ResourceName imageset, out ResourceName imagesetGlow, out string imageQuad);
}
class SCR_MapMarkerManagerComponent : SCR_BaseGameModeComponent {
	array<SCR_MapMarkerBase> GetDisabledMarkers();
	static SCR_MapMarkerManagerComponent GetInstance();
	SCR_MapMarkerConfig GetMarkerConfig();
	array<SCR_MapMarkerBase> GetStaticMarkers();
}
class SCR_MarkerMilitaryDimension {
	EMilitarySymbolDimension GetDimension();
}
class SCR_MarkerMilitaryFactionEntry {
	Color GetColor();
	EMilitarySymbolIdentity GetFactionIdentity();
}
class SCR_MilitaryBaseComponent : ScriptComponent {
	LocalizedString GetCallsignDisplayName();
	Faction GetCapturingFaction();
	Faction GetFaction(bool checkDefaultFaction = _);
	int GetRadius();
}
class SCR_MilitaryBaseSystem : GameSystem {
	int GetBases(out notnull array<SCR_MilitaryBaseComponent> bases);
	static SCR_MilitaryBaseSystem GetInstance();
}
class SCR_MineInventoryItemComponent : SCR_PlaceableInventoryItemComponent {}
class SCR_MissionHeader : MissionHeader {
	string m_sAuthor;
	string m_sName;
}
class SCR_MuzzleEffectComponent : MuzzleEffectComponent {
	void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity);
}
class SCR_OptimizedMuzzleEffectComponent : MuzzleEffectComponent {
	void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity);
}
class SCR_PlaceableInventoryItemComponent : SCR_BaseInventoryItemComponent {
	static ScriptInvokerItemPlaced GetOnPlacementDoneInvoker();
}
class SCR_PlacingEditorComponent : SCR_BaseEditorComponent {
	ScriptInvoker GetOnPlaceEntityServer();
}
class SCR_PlayerIdentityUtils {
	static UUID GetPlayerIdentityId(int playerId);
}
class SCR_PossessingManagerComponent : SCR_BaseGameModeComponent {
	static SCR_PossessingManagerComponent GetInstance();
	IEntity GetPossessedEntity(int iPlayerId);
	bool IsPossessing(int iPlayerId);
}
class SCR_Task : GenericEntity {
	array<string> GetOwnerFactionKeys();
	vector GetTaskPosition();
	SCR_ETaskState GetTaskState();
	SCR_TaskUIInfo GetTaskUIInfo();
}
class SCR_TaskSystem : GameSystem {
	static SCR_TaskSystem GetInstance();
	int GetTasks(out notnull array<SCR_Task> outTasks);
}
class SCR_TaskUIInfo : SCR_UIInfo {
	string GetTranslatedName();
}
class SCR_TransformingEditorComponent : SCR_BaseEditorComponent {
	ScriptInvoker GetOnTransformationConfirmServer();
}
class SCR_UIDescription : SCR_UIName {}
class SCR_UIInfo : SCR_UIDescription {}
class SCR_UIName {
	LocalizedString GetName();
}
native class SaveContainerContext : SaveContext {}
native class SaveContext : SerializationContext {
	bool WriteValue(string name, void value);
}
native class ScrServerCmdResult {
	void ScrServerCmdResult(string sResponse, EServerCmdResultType eResultType);
}
native class ScrServerCommand {
	string GetKeyword();
	bool IsServerSide();
	protected ScrServerCmdResult OnChatClientExecution(array<string> argv, int playerId);
	protected ScrServerCmdResult OnChatServerExecution(array<string> argv, int playerId);
	protected ScrServerCmdResult OnRCONExecution(array<string> argv);
	protected ScrServerCmdResult OnUpdate();
	protected int RequiredChatPermission();
	protected int RequiredRCONPermission();
}
native class ScriptAndConfig : Managed {}
class ScriptCallQueue {
	void CallLater(func fn, int delay = _, bool repeat = _, void param1 = _, void param2 = _, void param3 = _, void param4 = _, void param5 = _, void param6 = _, void param7 = _, void param8 = _, void param9 = _);
	void Remove(func fn);
}
native class ScriptComponent : GenericComponent {
	GenericEntity GetOwner();
}
native class ScriptComponentClass : GenericComponentClass {}
native class ScriptGameComponent : ScriptComponent {}
class ScriptInvokerBase<Class T> : Managed {
	void Insert(T fn);
	void Remove(T fn);
}
native class ScriptedFaction : Faction {}
native class ScriptedGameTriggerEntity : BaseGameTriggerEntity {}
native class SerializationContext : ScriptAndConfig {}
native class ServerInfo {
	string GetName();
	private void ~ServerInfo();
}
native class StaticModelEntity : GenericEntity {}
native class System {
	static float GetFPS();
	static void GetHourMinuteSecondUTC(out int hour, out int minute, out int second);
	static int GetTickCount(int prev = _);
	static void GetYearMonthDayUTC(out int year, out int month, out int day);
	private void ~System();
}
class TimeAndWeatherManagerEntity : BaseTimeAndWeatherManagerEntity {}
enum TraceFlags { ENTS, WORLD }
native class TraceParam : Managed {
	vector End;
	array<IEntity> ExcludeArray;
	TraceFlags Flags;
	int LayerMask;
	vector Start;
}
native class TrackedControllerComponent : VehicleControllerComponent {}
class Tree : BaseTree {}
native class Turret : GameEntity {}
native class TurretComponent : AimingComponent {}
native class TurretControllerComponent : CompartmentControllerComponent {
	TurretComponent GetTurretComponent();
	BaseWeaponManagerComponent GetWeaponManager();
}
native class UIInfo : ScriptAndConfig {
	string GetName();
}
class UIWidgets {
	static const string CheckBox;
	static const string EditBox;
}
native class UUID : string {
	static UUID GenV4();
	bool IsNull();
}
native class UniqueAttribute {}
class Vehicle : BaseVehicle {
	EVehicleType m_eVehicleType;
}
native class VehicleBaseSimulation : GameComponent {}
class VehicleControllerComponent : BaseVehicleControllerComponent {}
native class VehicleWheeledSimulation : VehicleBaseSimulation {}
native class WidgetManager {
	static string Translate(string text, void param1 = _, void param2 = _, void param3 = _, void param4 = _, void param5 = _, void param6 = _, void param7 = _, void param8 = _, void param9 = _);
	private void ~WidgetManager();
}
native class World : BaseWorld {}
native class WorldSystem : EventProvider {}
native class array<Class T> : Managed {
	void Clear();
	bool Contains(T value);
	int Copy(notnull array<T> from);
	int Count();
	int Find(T value);
	int Insert(T value);
	void InsertAll(notnull array<T> from);
	int InsertAt(T value, int index);
	bool IsEmpty();
	void Remove(int index);
	bool RemoveItem(T value);
	bool RemoveItemOrdered(T value);
	void RemoveOrdered(int index);
	void Resize(int newSize);
	void Sort(bool reverse = _);
}
native class bool {}
native class float {}
native class func {}
native class global_pointer : pointer {}
native class handle64 : pointer {}
native class int {
	string AsciiToString();
	static const int MAX;
	string ToString(int len = _, bool hex = _, string prefix = _);
}
native class map<Class TKey, Class TValue> : Managed {
	void Clear();
	bool Contains(TKey key);
	int Count();
	TValue Get(TKey key);
	TValue GetElement(int index);
	TKey GetKey(int i);
	bool Remove(TKey key);
	void Set(TKey key, TValue value);
}
native class pointer {}
native class set<Class T> : Managed {
	void Clear();
	bool Contains(T value);
	bool Insert(T value);
	bool RemoveItem(T value);
}
native class string {
	bool Contains(string sample);
	bool EndsWith(string sample);
	static string Format(string fmt, void param1 = _, void param2 = _, void param3 = _, void param4 = _, void param5 = _, void param6 = _, void param7 = _, void param8 = _, void param9 = _);
	int IndexOf(string sample);
	int IndexOfFrom(int start, string sample);
	bool IsEmpty();
	int LastIndexOf(string sample);
	int Length();
	int Replace(string sample, string replace);
	void Split(string delimiter, out notnull array<string> outTokens, bool removeEmptyEntries);
	bool StartsWith(string sample);
	string Substring(int start, int len);
	int ToAscii(int index = _);
	int ToInt(int default = _, int offset = _, out int parsed = _);
	int ToLower();
	string Trim();
}
native class typename {
	static string EnumToString(typename e, int enumValue);
}
native class vector {
	static float Distance(vector v1, vector v2);
	float Length();
	vector Normalized();
	vector VectorToAngles();
}
