"""The floor for speed and memory: a discord.py bot that only repeats its text."""

import os

import discord


class EchoBot(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        tree = discord.app_commands.CommandTree(self)

        @tree.command(description="Repeats the text")
        async def echo(interaction: discord.Interaction, text: str) -> None:
            await interaction.response.send_message(f"```\n{text}\n```")

        await tree.sync()


if __name__ == "__main__":
    bot = EchoBot(intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none())
    bot.run(os.environ["DISCORD_TOKEN"])
