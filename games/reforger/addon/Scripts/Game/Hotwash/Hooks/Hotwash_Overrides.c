// A game update that changes an overridden method stops the server, so only what has no invoker and cannot be polled
// is overridden. Each lets the game do its own work first.

//! Muzzle effects are a second source of shots, because a character's own event may not fire for AI or a mortar.
modded class SCR_MuzzleEffectComponent
{
	override void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity)
	{
		super.OnFired(effectEntity, muzzle, projectileEntity);
		Hotwash_Capture capture = Hotwash_Loader.Capture();
		if (capture)
			capture.OnMuzzleFlash(muzzle, projectileEntity);
	}
}

modded class SCR_OptimizedMuzzleEffectComponent
{
	override void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity)
	{
		super.OnFired(effectEntity, muzzle, projectileEntity);
		Hotwash_Capture capture = Hotwash_Loader.Capture();
		if (capture)
			capture.OnMuzzleFlash(muzzle, projectileEntity);
	}
}

//! Whispers come through another method, and are never recorded.
modded class SCR_ChatComponent
{
	override void OnNewMessage(string msg, int channelId, int senderId)
	{
		super.OnNewMessage(msg, channelId, senderId);
		Hotwash_Capture capture = Hotwash_Loader.Capture();
		if (capture)
			capture.OnChat(senderId, channelId, msg);
	}
}
