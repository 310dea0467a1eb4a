// Damage is noted before the game handles it, so that a fatal hit is known by the time of the death.

modded class SCR_CharacterDamageManagerComponent
{
	override protected void OnDamage(notnull BaseDamageContext damageContext)
	{
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder)
			recorder.m_Casualties.OnDamage(GetOwner(), damageContext);

		super.OnDamage(damageContext);
	}
}

modded class SCR_VehicleDamageManagerComponent
{
	override protected void OnDamage(notnull BaseDamageContext damageContext)
	{
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder)
			recorder.m_Casualties.OnDamage(GetOwner(), damageContext);

		super.OnDamage(damageContext);
	}
}

// Muzzle effects are a second source of shots, because a character's own event may not fire for AI.

modded class SCR_MuzzleEffectComponent
{
	override void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity)
	{
		super.OnFired(effectEntity, muzzle, projectileEntity);
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder)
			recorder.m_Gunfire.OnMuzzleFlash(projectileEntity);
	}
}

modded class SCR_OptimizedMuzzleEffectComponent
{
	override void OnFired(IEntity effectEntity, BaseMuzzleComponent muzzle, IEntity projectileEntity)
	{
		super.OnFired(effectEntity, muzzle, projectileEntity);
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder)
			recorder.m_Gunfire.OnMuzzleFlash(projectileEntity);
	}
}
